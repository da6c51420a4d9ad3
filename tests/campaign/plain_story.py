"""The plain model's rules for the story: cards, conditions, adjustments, overturns, the journal and tallies."""

from types import SimpleNamespace as Thing


def happen(model, fact, day, boxer):
    match fact.TYPE:
        case "technique-learned" if model.techniques[fact.technique] not in boxer.knows:
            boxer.knows.append(model.techniques[fact.technique])
        case "technique-forgotten" if model.techniques[fact.technique] in boxer.knows:
            boxer.knows.remove(model.techniques[fact.technique])
        case "preset-adopted":
            model.rules["stamina"] = str(fact.rules.get("stamina", 6))
        case "bout-booked" | "scratched" | "swapped" | "card-moved" | "card-cancelled" if not model.cards[
            fact.card
        ].cancelled:
            plan(model, model.cards[fact.card], fact, boxer)
        case "turned-pro" | "made-amateur":
            boxer.pro = fact.TYPE == "turned-pro"
            for title in model.titles.values():
                if boxer.pro and title.amateur and title.holder is boxer:
                    model.crown(title, None, day)
        case "regimen-set" if boxer.scores:
            boxer.regimens.append((day, ([goal.ability for goal in fact.goals], fact.per_week)))
        case "regimen-cleared":
            boxer.regimens.append((day, None))
        case "plan-set":
            boxer.aims.append((day, fact.plan.target))
        case "plan-cleared":
            boxer.aims.append((day, None))
        case "boxer-protected":
            boxer.protected = fact.protected
        case "title-protected":
            model.titles[fact.title].protected = fact.protected
        case "title-closed":
            model.crown(model.titles[fact.title], None, day)
            model.titles[fact.title].closed = True
        case "condition-added":
            end(boxer, fact.condition.label, day)
            boxer.conditions.append(Thing(label=fact.condition.label, first=day, last=fact.until, ended=None))
        case "condition-ended":
            end(boxer, fact.label, day)
        case "boxer-adjusted" if boxer.scores or not fact.scores:
            for ability, amount in (fact.scores or {}).items():
                boxer.scores[ability] = sorted((3, boxer.scores[ability] + amount, 20))[1]
                boxer.xp[ability] *= boxer.scores[ability] < 20
            boxer.points = max(0, boxer.points + fact.points)
            model.specialise(boxer)
        case "journal-written":
            model.journal.append(fact.text)
        case "tallied":
            boxer.tallies[fact.what] = boxer.tallies.get(fact.what, 0) + fact.amount
        case "bout-overturned" if fact.bout in model.fought:
            bout = model.fought[fact.bout]
            if {each.id for each in bout.pair} == {model.who(number).id for number in fact.boxers}:
                overturn(model, bout, fact.winner and model.who(fact.winner), fact.method, day, fact.reopens)


def standing(orders, day):
    """The latest of a boxer's regimens or plans that is not dated ahead."""
    return [None, *(order for given, order in orders if given <= day)][-1]


def in_force(boxer, day):
    begun = [each for each in (*boxer.conditions, boxer.rest) if each and each.first <= day]
    return [each for each in begun if (not each.last or day <= each.last) and (not each.ended or day < each.ended)]


def end(boxer, label, day):
    for condition in in_force(boxer, day):
        if condition.label == label:
            condition.ended = day


def plan(model, card, fact, boxer):
    if fact.TYPE == "card-moved":
        card.night = fact.night
    elif fact.TYPE == "swapped":
        stand_in = model.who(fact.stand_in).id
        for each in card.booked if not any(stand_in in each.pair for each in card.booked) else ():
            if boxer.id in each.pair and not each.bout:
                each.pair = each.pair - {boxer.id} | {stand_in}
    elif fact.TYPE == "bout-booked":
        pair = {model.who(fact.red).id, model.who(fact.blue).id}
        if len(pair) == 1:
            model.unsound.append("in both corners")
        elif not any(pair & each.pair for each in card.booked):
            card.booked.append(Thing(pair=pair, bout=None))
    else:
        card.cancelled = fact.TYPE == "card-cancelled"
        card.booked = [each for each in card.booked if each.bout or (boxer and boxer.id not in each.pair)]


def put_on_card(card, pair, number):
    card.bouts.append(number)
    for booking in [each for boxer in pair for each in card.booked if boxer.id in each.pair and not each.bout][:1]:
        booking.bout = number


def keeper(holder, winner, heavy):
    if winner and not any(winner is each for each in heavy):
        return winner
    return None if any(holder is each for each in heavy) else holder


def defends(holder, winner, method):
    return winner is holder or method == "draw"


def overturn(model, bout, winner, method, day, reopens):
    if winner is bout.winner and method == bout.method:
        return
    for boxer, own, other in zip(bout.pair, bout.ratings, bout.ratings[::-1], strict=True):
        for sign, who, how in ((-1, bout.winner, bout.method), (+1, winner, method)):
            won = boxer is who
            boxer.record[0 if won else 1 if who else 2 if how == "draw" else 3] += sign
            boxer.record[4] += sign * (won and how in ("ko", "tko", "stoppage"))
            if how != "no-contest":
                boxer.rating += sign * bout.k * ((won if who else 0.5) - 1 / (1 + 10 ** ((other - own) / 400)))
        if day >= (boxer.counts_from or day):
            boxer.points = max(0, boxer.points + (boxer is winner) - (boxer is bout.winner))
            model.specialise(boxer)
    for belt in bout.belts:
        title, heir = belt.title, keeper(belt.holder, winner, bout.heavy)
        if belt.defended:
            belt.defended[3] += defends(belt.holder, winner, method) - defends(belt.holder, bout.winner, bout.method)
        untouched = title.holder is belt.keeper and len(title.reigns) == belt.reigns and not title.closed
        if heir is not belt.keeper and untouched:
            model.crown(title, None if heir and heir.retired else heir, day)
            belt.keeper, belt.reigns = title.holder, len(title.reigns)
    ids = frozenset(boxer.id for boxer in bout.pair)
    if cup := bout.cup:
        settled = list(cup.won)
        is_its_own = ids in cup.won and cup.settled_by[ids] == bout.number
        fought_on = is_its_own and any(ids & later for later in settled[settled.index(ids) + 1 :])
        reopens = reopens or ids == model.bracket(cup)[2]
        if winner and ((is_its_own and not fought_on) or (reopens and ids in model.bracket(cup)[1])):
            cup.won[ids], cup.settled_by[ids] = winner.id, bout.number
        elif is_its_own and reopens and not fought_on:
            del cup.won[ids]
    bout.winner, bout.method = winner, method
