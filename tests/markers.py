"""Words that must not get out, planted in a league."""

from tests.gm import MAYA


def plant_markers(gm):
    """In every secret and hideable field, and in the corrections to each. Returns the markers by what hides them."""
    fields = ("identity", "hometown", "style", "gym", "reason", "goal", "rival", "stake")
    gm.add("Ada", *(f"--{field} SECRET{field} --secret {field}" for field in fields), "--age 987 --secret age")
    gm.add("Bo", *(f"--{field} STORY{field}" for field in fields))
    gm.json("boxer edit", MAYA, "--player STORYplayer")
    gm.json("boxer adjust Bo --career-points +6")
    gm.json("technique create SHEETtechnique --punch jab")
    for command in (
        ("specialty Bo SHEETfocus:power",),
        ("technique learn Bo SHEETtechnique",),
        ("journal add SECRETline --secret --boxer Ada",),
        ("journal add STORYline --boxer Bo",),
        ("tally Ada SECRETtally 5 --secret",),
        ("tally Bo STORYtally 5",),
        ("tally Bo STORYtally 7654321 --secret",),
        ("boxer edit Ada --gym SECRETnew",),
    ):
        entry = gm.json(*command)["entry"]
        gm.json(*command, "--note SECRETnote --because NOTEreason --replaces", entry)
        gm.json("undo", entry)
        gm.json("redo")
    gm.json("card create Gala --on 2024-02-03")
    gm.json("card book Gala Ada Bo")
    gm.json(
        "bout record - --note SECRETbout --because NOTEbout",
        input="red: Ada\nblue: Bo\nfirst red # NOTEcomment\nstop blue",
    )
    gm.json("bout record - --replaces b1", input=gm.text("bout export 1").replace("NOTEcomment", "NOTEchanged"))
    gm.json("undo --cascade --note SECRETundo --because NOTEundo", gm.sheet("Ada")["id"])
    gm.json("redo")
    return {"stories": b"STORY", "sheets": b"SHEET", "notes": b"NOTE"}
