"""Headers that hint at a field without settling it, mostly in other languages. They only ever shape a proposal."""

import re

from campaign.transfer.columns.headers import LONGEST_HEADER, heading
from events.values import BLUE, RED, Side
from projections.names import word

ELSE = "else"  # about something that no field holds, such as the venue
POINTS = "points"  # one side's score
PERSON = "person"  # a boxer, without saying in which corner

_WORDS = {
    "date": "fecha, data, datum, dato, dia, jour, tag, giorno, paiva, tarih, дата, 日付, 日期",
    "time": "hora, heure, uhrzeit, ora, tijd, godzina, время",
    "red": "rojo, roja, esquina roja, rouge, coin rouge, rot, rote ecke, rosso, vermelho, rood, blancas, blancs, "
    "weiss, bianco, brancas, wit, heim, domicile, thuis, challenger, красный, белые",
    "blue": "azul, esquina azul, bleu, coin bleu, blau, blaue ecke, blu, blauw, negras, noirs, schwarz, nero, pretas, "
    "zwart, gast, visitante, exterieur, defender, rival, oponente, adversario, contrincante, adversaire, gegner, "
    "avversario, tegenstander, przeciwnik, синий, черные, соперник",
    "winner": "ganador, ganadora, vencedor, vencedora, vainqueur, gagnant, gagnante, sieger, siegerin, gewinner, "
    "vincitore, winnaar, vinnare, vinner, vinder, voittaja, zwyciezca, vitez, победитель, 勝者",
    "loser": "perdedor, perdedora, derrotado, perdant, perdante, vaincu, verlierer, verliererin, perdente, sconfitto, "
    "verliezer, forlorare, taper, taber, przegrany, porazeny, проигравший, 敗者, lost, beaten, defeated, looser",
    "result": "resultado, resultat, ergebnis, risultato, esito, uitslag, wynik, vysledek, desenlace, результат",
    "method": "metodo, modo, tipo, methode, art, sposob, способ",
    "round": "asalto, assalto, reprise, ripresa",
    "division": "categoria, categorie, gewichtsklasse, klasse",
    "title": "titulo, titre, titel, titolo, cinturon, ceinture",
    "name": "nombre, nombre completo, nom, nom complet, nome, naam, namn, navn, nimi, jmeno, имя, 名前, 姓名",
    "first-name": "prenom, vorname, voornaam, imie, fornamn, fornavn, first",
    "last-name": "apellido, apellidos, nachname, cognome, sobrenome, achternaam, nazwisko, efternamn, фамилия, last",
    "weight": "peso, poids, gewicht, vikt, vekt, waga, vaha, вес",
    "wins": "victorias, ganadas, victoires, siege, vittorie, vitorias, gewonnen, победы",
    "losses": "derrotas, perdidas, defaites, niederlagen, sconfitte, verloren, поражения",
    "draws": "empates, nulos, nuls, unentschieden, remis, pareggi, gelijk, ничьи",
    "age": "edad, idade, alter, eta, leeftijd, wiek, возраст",
    "gym": "gimnasio, academia, verein, palestra, salle, klub",
    "hometown": "ciudad, cidade, ville, stadt, citta, pais, pays, wohnort",
    PERSON: "owner, whose, who, subject, player, athlete, competitor, participant, member, wrestler, user, username, "
    "boxeador, boxeadora, peleador, luchador, lutador, jugador, jogador, boxeur, joueur, combattant, kampfer, "
    "spieler, pugile, giocatore, speler, bokser, zawodnik, боксер, игрок",
    POINTS: "score, points, pts, goals, games, sets, cards, frames, legs, puntos, goles, tantos, pontos, buts, "
    "punkte, tore, satze, punti, punten",
    ELSE: "location, venue, place, site, arena, city, country, state, event, card, tournament, promoter, promotion, "
    "referee, ref, judge, judges, umpire, note, notes, comment, comments, remarks, opening, source, url, link, tv, "
    "stance, nationality, weekday, season, league, stage, age, elo, rating, rank, seed, odds, weight, height, reach, "
    "board, table, id, lugar, sede, velada, evento, torneo, arbitro, notas, mesa, lieu, arbitre, tournoi, ort, "
    "schiedsrichter, ringrichter, turnier, bemerkung, tisch, brett, luogo, plaats, место",
}
_FIELDS = {heading(header): field for field, headers in _WORDS.items() for header in headers.split(", ")}
# "white_id" and "Winner (user name)" are plain, though no list could hold them all.
_NAME_WORDS = ("id", "name", "user", "username", "player", "fighter", "boxer", "team", "full")
_SIDES = {
    **dict.fromkeys(("red", "white", "home"), "red"),
    **dict.fromkeys(("blue", "black", "away", "opponent"), "blue"),
    **dict.fromkeys(("winner", "winning"), "winner"),
    **dict.fromkeys(("loser", "losing"), "loser"),
}
_FATES = {"winner": "winner|winning|victor(?!ia)", "loser": "(?<!c)los(?:er|ing)"}
_CORNER_MARKS = {
    **dict.fromkeys(("red", "white", "home", "1", "a", "r", "for", *_WORDS["red"].split(", ")), RED),
    **dict.fromkeys(("blue", "black", "away", "2", "b", "against", *_WORDS["blue"].split(", ")), BLUE),
}
_UNITS = {"kg": r"\b(kgs?|kilo\w*)\b", "st": r"\b(st|stones?)\b", "lb": r"\b(lbs?|pounds)\b"}
_PLACE = re.compile(
    r"\b(?:hall|arena|cent(?:er|re)|stadium|garden|casino|hotel|club|gym|park|market|theat(?:er|re)|dome|forum)\b",
    re.IGNORECASE,
)


def suggested_field(header: str) -> str:
    """Return the field that a header hints at, whole or by one word, as in "Peso (kg)" and "jugador_1"; "" if none."""
    if len(header) > LONGEST_HEADER:
        return ""
    if heading(header) in _FIELDS:
        return _FIELDS[heading(header)]
    parts = re.findall(r"[^\W\d_]+", re.sub(r"\(.*\)", "", header))
    whose = [word(part) for part in parts if word(part) not in _NAME_WORDS]
    if len(whose) == 1 and whose[0] in _SIDES:
        return _SIDES[whose[0]]
    found = [_FIELDS.get(word(part), "") for part in parts]
    if not whose and any(word(part) in ("player", "fighter", "boxer", "user") for part in parts):
        return PERSON
    if len(found) == 1:
        return found[0]
    return next((field for field in (ELSE, POINTS, PERSON) if field in found), "")


def fate_in(header: str) -> str:
    """Return "winner" or "loser" if a header has just one of those words anywhere in it, and otherwise ""."""
    fates = [fate for fate, words in _FATES.items() if re.search(words, heading(header[:LONGEST_HEADER]))]
    return fates[0] if len(fates) == 1 else ""


def split_side(header: str) -> tuple[Side | None, str]:
    """Return whose column a header such as "red_cards" or "Tore B" is, and the rest of the header."""
    parts = [word(part) for part in re.findall(r"[A-Z]?[^\W\d_A-Z]+|[A-Z]+|[0-9]+", header[:LONGEST_HEADER])]
    for at, part in enumerate(parts):
        if part in _CORNER_MARKS:
            return _CORNER_MARKS[part], "".join(parts[:at] + parts[at + 1 :])
    return None, "".join(parts)


def unit_in(header: str) -> str:
    """Return the unit of weight that a header names, or ""."""
    return next((unit for unit, named in _UNITS.items() if re.search(named, header.lower().replace("_", " "))), "")


def names_a_place(cell: str) -> bool:
    return _PLACE.search(cell) is not None
