"""The fields of each report that may reach a player. A field that is not named here does not, nor does a report."""

from campaign.bouts.taken_back import TakeBack
from campaign.games.game import Scoreboard
from campaign.reports import (
    bout_lines,
    bouts,
    call_outs,
    cards,
    climb,
    lately,
    ledger,
    live,
    news,
    next_steps,
    pencil,
    plan_advice,
    records,
    requests,
    settings,
    sheets,
    standings,
    status,
    story,
    tournaments,
)

_RESULT = "winner method how verdict"
_LINE = f"""bout entry game date red blue round finished {_RESULT} as_fought overturned
    format rounds titles tournament major catchweight missed_weight card division weighed purses"""
_BOUT = f"""{_LINE} because corrected taken_back take_backs rolled cards corners
    maxima seed awaits_acceptance sheets punches house_rules techniques"""
_PROGRESS = "request player state moved_by moved_on"
_MATCHUP = "red blue titles format rounds stage division purses trouble secret_trouble"
_SHEET = """id name division weight scores modifiers xp xp_per_rise xp_needed max_stamina custom techniques
    specialties specialties_available specialties_waiting career_points career_rank career_rank_from next_rank
    rating record records titles titles_out_of_division retired last_fought story secret age_now conditions tallies
    stage level regimen plan"""

DECLARED: dict[object, str] = {
    bout_lines.ResultReport: _RESULT,
    bout_lines.Overturn: f"{_RESULT} date because",
    bout_lines.BoutLine: _LINE,
    bout_lines.CareerBout: f"{_LINE} opponent outcome",
    bouts.BoutReport: _BOUT,
    bouts.RuleDifference: "key value handbook",
    TakeBack: "entry by line lines instead dice_changed",
    Scoreboard: "round sequence cards range corners maxima points effects",
    live.LiveReport: f"{_BOUT} version waiting",
    live.WaitingReport: "for what choices owed declared due",
    cards.CardReport: "id name date venue state world fought to_come because bouts",
    cards.CardBout: f"{_MATCHUP} bout result",
    cards.BookedBout: f"{_MATCHUP} card date",
    sheets.BoxerSheet: _SHEET,
    sheets.BoxerReport: f"{_SHEET} place recent_bouts journal booked within_reach",
    climb.RegimenReport: "goals per_week next about",
    climb.PlanReport: "punches target answer recover_at call range about",
    requests.OwnRequest: f"{_PROGRESS} summary is_a_new_boxer opponent waits_for because amended can_be_mended",
    requests.CallOut: f"{_PROGRESS} challenger boxer booking is_accepted",
    requests.AskedBout: "red blue card date rounds titles",
    call_outs.CallOutChoices: "date card cards obstacle opponents away",
    call_outs.PossibleOpponent: "name place record holds stakes needs_consent",
    plan_advice.PlanAdvice: "punches rules parts",
    plan_advice.PartAdvice: "label about choices",
    lately.Happening: "kind boxer text date because bout",
    next_steps.DefenseDue: "title holder by",
    status.DuePairing: "red blue stage",
    climb.GoalReport: "ability score",
    climb.ShotReport: "id title lacks offered_to",
    sheets.RecordReport: "wins losses draws no_contests knockouts",
    sheets.SplitRecord: "amateur professional carried_in",
    sheets.SpecialtyReport: "focus ability",
    sheets.NextRank: "rank career_points",
    story.ConditionReport: "label out until since effects about entry secret",
    story.JournalReport: "entry date text boxers secret",
    news.NewsItem: "entry date recorded kind text because secret boxers bout card",
    standings.RankedBoxer: """place id name rating titles record level_record career_points career_rank
        out_of_division movement""",
    standings.ReignReport: "holder won ended defenses days bout how_ended by_overturn",
    standings.TitleReport: """id name division holder since defenses out_of_division closed amateur needs top
        defend_within terms""",
    records.MarkReport: "name value about bout",
    records.AwardReport: "award boxer bout why",
    records.CareerPunches: "bouts punches against",
    tournaments.TournamentReport: "id name kind major title entrants withdrawn winner rounds table tie_breaks",
    tournaments.MatchReport: "red blue state winner bout overturned",
    tournaments.StandingReport: "boxer points wins draws losses knockouts",
    settings.HouseRuleReport: "key value default choices about",
    settings.TechniqueReport: "name about definition",
    settings.ListedTechnique: "name about definition learned_by",
    pencil.FighterReport: "name hp special special_damage favourites wins losses",
    ledger.Correction: """entry recorded by because status kept_back summary date bout
        was differences took_along impact""",
}
