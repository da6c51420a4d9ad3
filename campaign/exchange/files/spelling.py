"""How unlikely a word is in any language. A wrong code page turns Jiří into Jiøí, which nobody could be called."""

import re
import unicodedata

UNUSUAL = 1  # a letter where its language seldom puts it
GARBLED = 3  # no word at all

# The accented letters of each language. One word keeps to one language.
_ALPHABETS = {
    "French": "àâæçéèêëîïôœùûüÿ",
    "Spanish, Portuguese and Catalan": "áàâãçéèêíïñóòôõúü",
    "Italian and Gaelic": "àáèéìíòóùú",
    "German and Dutch": "äáéèëïóöüß",
    "Scandinavian": "åäæéèóöøü",
    "Icelandic": "áæðéíóöúýþ",
    "Estonian": "äõöšüž",
    "Czech and Slovak": "áäčďéěíĺľňóôöŕřšťúůüýž",
    "Polish": "ąćęłńóśźż",
    "Hungarian": "áéíóöőúüű",
    "Croatian and Slovene": "čćđšž",
    "Romanian": "ăâîşţ",
    "Turkish": "âçğıîöşûü",
    "Latvian": "āčēģīķļņšūž",
    "Lithuanian": "ąčęėįšųūž",
}
_LETTER_SETS = [frozenset(letters) for letters in _ALPHABETS.values()]

# A vowel, and a consonant.
_V = "[aeiouyàáâãäåæèéêëìíîïòóôõöøùúûüýāăąēėęěīįıőœūůűų]"
_C = rf"(?:(?!{_V})\w)"
_AFTER_ESTONIAN_O = r"n[iu]|ld|h[mu]|mm|tt|[mnsv]\w?u|\w+[eo]va?$"  # Tõnu, Põldma, Lõhmus, Krõlov
# Where a letter is unusual, with a misreading that this catches. Letters that share a byte stand together.
_UNUSUAL_PLACES = (
    rf"è{_V}|[ao]è.|[ai]è$|^è{_C}(?!e)|iè[kn](?!e)",  # Kuèera
    rf"č(?=[bcdfghjprstvz])|(?<={_C})č(?!{_V})|^č$|suč$",  # Lefčvre
    rf"{_V}ø|ø[aáéiíou](?!e?$|[bsv])|(?<![bfhjlmnrs])øe|bøe.",  # Jiøí
    rf"(?<!{_V})ř(?!{_V})|[gjlnrs]ř|řy|hř[ei][bgs]|bře$|^ři[sv]",  # Sřren
    rf"{_V}æ|.æ$|æ[aiou]|^æw",  # Petroviæ
    rf"(?<!{_V})(?<![śź])ć(?!{_V}|w)",  # Kjćr
    r"ì.|^ì",  # Nìmec
    r"(?<![bdfmnptv])ě|(?<!ze)mě$",  # Forlě
    rf"{_V}ò|ò{_V}",  # Bartoò
    rf"(?<!{_V})ň(?!{_V})|(?<={_C})ň$",  # Niccolň
    r"ù.",  # Rùžena
    r"^ů|oů|(?<![klnršž])ů$",  # Cantů
    rf"ñ(?!{_V})",  # Kamiñski
    rf"ń{_V}",  # Muńoz
    r"ã(?![eio]|s?$)",  # Bãlan
    r"ă[eo]|uă$",  # Joăo
    rf"{_V}{_C}+õ(?!e|\w+[eo]va?$)|õ$|õ(?=sz|z|cs|r[ié]nc)",  # Erdõs
    rf"ő(?=[euő]|i.|{_AFTER_ESTONIAN_O})",  # Simőes
    r"ê(?![almnrv]|s$|z$|t[er]|ch|qu|$)|iê$",  # Stêpieñ
    r"ę(?=[aemnqrv]|s$|z$|t[er]|l[ei])|(?<!i)ę$",  # Inęs
    r"(?<![ao])û(?![lnt]|r$)",  # Szûcs
    r"[ao]ű|ű[lnt]",  # aoűt
    rf"(?<!{_V})ï",  # Ïurica
    r"ď(?![aáoku]|$)",  # Loďc
    r"[ĺŕ]",  # Hĺkan
    r"ý(?!$|r|var)",  # Yýlmaz
    r"^ı$|(?:sk|ck|tn|rn|ov|gn|ll|dd|nn)ı$|^tır$|ıvar|ırus",  # Novotný, read as Turkish
    r"þ(?![jóöúý]|or|ang|eó|r[aáöú]|urí)",  # Ayþe
    r"ş(?=or|r|ang)",  # Şorsteinn
    r"(?<!gu)(?<![ráíóúöæ])(?<![elrv]i)(?<!au)ð(?!ur$|s|al)|^uð|^ð",  # Erdoðan
    r"đ(?=[ua]r$|is$|[b-df-hk-np-tv]|$)|^ađal",  # Guđmundur
    r"(?<![aeıioöuüâ])ğ|[ag]uğ|iğur|[lrv]iğ|^ağal",  # Sigurğur
    r"œ(?![uil])|^œl",  # Wiœniewski
    r"ś[ui]",  # Lebśuf
    rf"ą{_V}|[^i\W](?<={_V})ą",  # Tomáą
    rf"(?<={_C})[çšžżģķļņ](?={_C})(?!(?<=r.)[čkn])",  # Bjšrn
    r"^[b-df-hj-np-tv-z][şţ]$",  # Nş, for Nº
    rf"ÿ(?!s)|à{_V}",  # Sokoàowski
    rf"[āēėīįūų]{_V}|[aeou][āēėīįūų]",  # Seįn
    # By these, Lithuanian and Latvian cannot be told from Albanian and Romanian, so both readings are in doubt.
    rf"(?<={_C})[ëėîī](?![lt]$|tre)|[âā](?=[nr]s$|nis$|lij)",  # Eglë
)
_UNUSUAL = re.compile("|".join(_UNUSUAL_PLACES))
# The same for the scripts whose every letter is beyond ASCII.
_UNUSUAL_IN_SCRIPT = {
    "CYRILLIC": re.compile(
        r"^[ъыь]|[^аеёиоуыэюяіїє]й|[аеёиоуыэюяій][ъыь]|^[^аеёиоуыэюяіїєър]{3,}$|[^аеёиоуыэюяіїєъь]{5}"
    ),
    "GREEK": re.compile(r"ς.|.σ$|[άέήίόύώ].*[άέήίόύώ]|^[^άέήίόύώ]{5,}$"),
    "HEBREW": re.compile(r"[ךםןףץ].|.[כמנ]$"),
}

_WORD = re.compile(r"[^\W\d_ªºµ¹²³¼½¾ƒˆˇ]+")
_LETTER = r"[^\W\d_]"
_SIGN = r"(?:[^\x00-\x7f\w]|[ªºµ¹²³¼½¾ƒˆˇ])"
# Letters with which no word starts, other than a unit.
_END_OF_A_WORD = r"(?!(?:lbs?|kgs?|st|vs?|pts)\b)(?:[b-df-hj-np-tv-xz]+\b|[lmnrz][b-dfgj-np-tvxz]|[eo]z\b)"
# The signs that people do write beside a letter.
_FAIR_SIGNS = (
    rf"(?<!{_LETTER})[‘“„‚«»¿¡](?={_LETTER})",  # before a word
    r"[’‘´”“»«†®™•·×](?![^\W\d_A-Z])",  # after one
    rf"[’´](?=(?:s|t|d|m|ll)\b|n’)|[’´](?!{_END_OF_A_WORD})|‘(?=s\b)|l·l",  # within one
    r"\b\w{1,2}\.?[ºª°](?![^\W\d_])|(?<=[0-9])[¼½¾°×]",  # Nº, 146½lb
    rf"[–—…\xa0](?!{_END_OF_A_WORD})|(?<![A-Za-z])[–—…\xa0]",  # between two
)
_FAIR = re.compile("|".join(_FAIR_SIGNS))
# Any other sign beside a letter is a letter in the wrong code page, and some signs nobody types at all.
_GARBLE = re.compile(rf"{_LETTER}{_SIGN}|{_SIGN}{_LETTER}|[\x80-\x9f─-▟˘-˝¤¨¯¸]|(?<=[0-9])(?![èé])[À-ɏ]")
# Signs that are each fair, but not here.
_SIGNS_FOR_LETTERS = (
    rf"(?:(?![\xa0–—…“”«»½]){_SIGN}\xa0?){{3}}",  # a whole word of them
    r"\b[A-Z][a-z]*(?:–[aeiou]|—[b-df-hj-np-tv-z])[a-z]{0,3}\b",  # a Mac's ñ and ó
    r"(?<=[a-z]{2})(?<!qu)’(?:as?|o|guez|nez|cio|cia|sa)\b",  # a Mac's í
    r"\b[B-HJ-Z]\xa0[a-z]",  # the á of DOS
)
_MISPLACED = re.compile("|".join(_SIGNS_FOR_LETTERS))
_NAME_PREFIX = re.compile(r"^(?:Ma?c|De|Di|Le|La|Van|Fitz)(?=[ÁÉÍÓÚ][a-z])")


def oddness(text: str) -> int:
    """0 for a word or two, with their punctuation, that could well be written so."""
    if _MISPLACED.search(text) or _GARBLE.search(_FAIR.sub(" ", text)):
        return GARBLED
    return max((_word_oddness(word) for word in _WORD.findall(text) if not word.isascii()), default=0)


def _word_oddness(word: str) -> int:
    scripts = {unicodedata.name(letter, "?").partition(" ")[0] for letter in word}
    if len(scripts) > 1 or _has_stray_capital(word):
        return GARBLED
    script, lower = scripts.pop(), word.replace("İ", "i").lower()
    if script in _UNUSUAL_IN_SCRIPT:
        is_unusual = len(word) == 1 or _UNUSUAL_IN_SCRIPT[script].search(lower)
        return UNUSUAL if is_unusual else 0
    if script != "LATIN" or re.search(r"[^a-z]{6}|^(?!þ.$)[^a-z]{2,}$", lower):
        return GARBLED
    if len(word) == 1:
        return 0 if lower in "àáåéèíóôø" else UNUSUAL
    accented = {letter for letter in lower if not letter.isascii()}
    mixes_languages = not any(accented <= letters for letters in _LETTER_SETS)
    signs = len(_UNUSUAL.findall(lower)) + (1 if mixes_languages else 0)
    return UNUSUAL * min(signs, 2)


def _has_stray_capital(word: str) -> bool:
    """As in JosŽ, or MARTêN. Capitals between plain letters are the writer's own: McCarthy, DeShawn."""
    word = _NAME_PREFIX.sub("", word).replace("ß", "")
    for at in range(1, len(word)):
        before, letter = word[at - 1], word[at]
        if before.islower() and letter.isupper() and not letter.isascii():
            return True
        if before.islower() and letter.isupper() and not before.isascii() and not re.match("[a-z]{2}", word[at + 1 :]):
            return True
        if at == 1 and letter.isupper() and not letter.isascii() and word[2:].islower():
            return True
    return False
