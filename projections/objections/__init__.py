"""The ways in which a fact can fail to fit the league that it meets.

An objection to the entry being written is a refusal. An objection to an older entry, which a correction has brought
about, is a note: the entry stays in force, with the objection's consequence. A `Conflict` is never left as a note.
"""

from projections.objections import careers, competition, conflicts, ladder, story

# The cache tells them apart by their class names.
AnyObjection = (
    careers.NoScores
    | careers.AtTheCap
    | careers.EnoughSpecialties
    | careers.SpecialtyUnearned
    | careers.RetirementUnchanged
    | careers.KnowledgeUnchanged
    | careers.ProtectionUnchanged
    | careers.NoSuchCondition
    | competition.IsRetired
    | competition.IsOut
    | competition.DifferentDivisions
    | competition.OutsideTitlesDivision
    | competition.HolderAbsent
    | competition.IsClosed
    | competition.ClosedTitleAtStake
    | competition.AwardedToRetired
    | competition.AlreadyHolder
    | competition.NotHolder
    | competition.PairingNotDue
    | competition.NothingToWithdrawFrom
    | competition.HolderNotEntered
    | competition.MixedEntrants
    | ladder.LevelUnchanged
    | ladder.HoldsProfessionalBelt
    | ladder.NoRegimen
    | ladder.NoPlan
    | ladder.DifferentLevels
    | ladder.WrongFormat
    | ladder.TitleOfOtherLevel
    | ladder.ShotUnearned
    | ladder.TooHeavy
    | ladder.TitleOfOtherDivision
    | story.IsCancelled
    | story.AlreadyOnCard
    | story.NotOnCard
    | story.NotFought
    | story.ResultUnchanged
    | story.BeltHasMovedOn
    | story.HeirHasRetired
    | story.DrawStands
    | story.NotWaiting
    | conflicts.InBothCorners
    | conflicts.AlreadyMerged
    | conflicts.BothEntered
    | conflicts.HasScores
    | conflicts.HasWeight
)
