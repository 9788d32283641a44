"""Choose and grade each language's words, for build_lists.py.

A likely word is in a dictionary and in wide use. Its grade is ten times its Zipf frequency:
30 is once in a million words, and 40 ten times as often.
"""

import ast
import codecs
import gzip
import json
import math
import re
import tomllib
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

import msgpack

from wordsieve.words.alphabet import Alphabet
from wordsieve.words.offensive import OFFENSIVE
from wordsieve.words.shipped import LANGUAGE_LENGTHS, WELL_KNOWN

NAMES = Path(__file__).with_name("names.toml")
LOCALES = {
    "es": ("es_ES", "es_MX"),
    "de": ("de_DE",),
    "fr": ("fr_FR",),
    "it": ("it_IT",),
    "pt": ("pt_PT", "pt_BR"),
    "nl": ("nl_NL",),
}
UNLIKELY = WELL_KNOWN - 8
"""The most that a doubtful word gets: it stays a candidate, but is no secret and no advice."""
BYSTANDERS = ("en", "pl", "fi", "sv", "cs")
"""A name or a borrowed word is about as common in these languages as anywhere."""
EVERYDAY = 36
"""A word this common is a candidate even if the dictionary lacks it."""
UNCOUNTED = 50
"""The count of a word that pyspellchecker did not meet, or struck out as a name."""
_PROPER = "first_names|cities|countries|states$|regions|distritos|estados"
# Slurs and obscenities, as patterns in ROT13.
CRUDE = {
    "es": "chg[nb]f? znevp(n|ba)(r?f)? fhqnpnf? zvreqnf? pbñbf? wbq.+ sbyy(ne|n|b) cbyynf? iretnf? "
    "craqrw.+ pnoeba.* puvat.+ mbeenf? phybf? obyyrenf? artengnf? cbeab",
    "de": "artre.* mvtrhare xnanxr.? fpujhpugry uhera? sbgmra? ahggra? svpx.* trsvpxg jvpuf.+ "
    "fpunyzcr.? fpuynzcr nefpu.* fcnfg.? xeüccry anmvf? cbeabf? fpurv(ff|ß).* xnpxr",
    "fr": "arter(ffr)?f? artebf? crqrf? tbhvarf? lbhcva.* ovpbgf? obhtabhy.* chgrf? chgnvaf? "
    "fnybcrf? raphy.+ pbaan(eq|ffr)f? zreqrf? ovgrf? avdh.+ cbeabf?",
    "it": "arte[nbvr] sebpv[b]? greeba[rv] mvatne. pnmm.+ gebv[nr] chggna. fgebam.+ zreq[nr] "
    "svt[nr] phy[bv] zvapuv[nr] cbeab",
    "pt": "ivnqbf? ovpunf? pevbhy.+ cnaryrve.+ chg[nb]f? zreqnf? cbeenf? pnenyubf? sbq.+ ohprgnf? "
    "inqvnf? cbeab pntne zvwne grfnb grgnf obfgn",
    "nl": "artre.* avxxref? syvxxref? ubre(ra)? xhg.* arhx.* trarhxg yhyyra fyrg(gra)? zbatb.+ "
    "cbeab",
    "en": "shpx.* fuvg.* cbea.?f? encr[qfe]? encvfgf? nffubyrf? chffl",
}
# The endings that a Spanish verb of each class takes, without their accents.
_ANY_VERB = "o a as an amos e es en emos"
_ER_IR = "i iste io imos ieron ia ias ian iamos iera ieras ieran iese iendo ido ida idos idas"
ENDINGS = {
    "ar": f"{_ANY_VERB} ais eis ad aste aron aba abas aban abamos ara aras aran ase asen ando "
    "ado ada ados adas",
    "er": f"{_ANY_VERB} {_ER_IR} eis ais ed",
    "ir": f"{_ANY_VERB} {_ER_IR} is ais id",
}
AFTER_INFINITIVE = "e as a emos an ia ias ian se me te lo la le nos los las les"
# How a stem may change: pensar gives piensa, and buscar busque.
STEM_CHANGES = (
    ("e(?=[^aeiou]+u?$)", "ie"),
    ("e(?=[^aeiou]+u?$)", "i"),
    ("[ou](?=[^aeiou]+$)", "ue"),
    ("o(?=[^aeiou]+$)", "u"),
)
SPELLING_CHANGES = {"c": ("qu", "zc", "z"), "g": ("gu", "j"), "z": ("c",), "u": ("uy",)}
SPANISH_GAPS = "siete según líder vídeo video audio acto nacer directo mexicano formato mascota"
"""Everyday words that both Spanish dictionaries lack."""
IRREGULAR = """
    eres somos sois eras eran eramos seas sean seamos fuiste fuimos fueron fueras fueran fuese
    estoy estuve estuvo hemos hube hubo haya hayas hayan habra habran habria hubiera tengo tenga
    tengas tengan tuve tuvo tuviste tuvimos tuvieron tuviera tendre tendra tendras tendran tendria
    hago haga hagas hagan hice hizo hiciste hicimos hicieron hiciera hare hara haras haran haria
    digo diga digas digan dije dijo dijiste dijimos dijeron dijera dire dira diras diran diria
    pude pudo podre podra podras podran podria podrian pongo ponga pongas pongan puse puso pondre
    pondra quise quiso quisiera querra sepa sepas sepan supe supo sabre sabra sabria vengo venga
    vengas vengan vine vino vendre vendra salgo salga salgas salgan saldra valga traigo traiga
    traje trajo caigo caiga cayo oigo oiga oyes oyen vamos vais vaya vayas vayan ibas iban ibamos
    hubiese hubieran pusieron pusiste digamos tengamos hagamos haremos habrian tendrian tuvieran
    hicieran harian obtuvo produjo mantuvo propuso detuvo sostuvo impuso supongo leyendo cayendo
    yendo dieron diste dimos diera veas vean veia veian leyo creyo sigo siga sigas sigan huele
"""


def graded(root: Path, lang: str, english: Mapping[str, int]) -> dict[str, int]:
    """The folded words of a language. `english` has SCOWL's grades."""
    fold, usage = Alphabet(lang).fold, _zipf(root, lang)
    crude = re.compile(codecs.decode(CRUDE[lang], "rot13").replace(" ", "|"))
    names = tomllib.loads(NAMES.read_text("utf-8")).get(lang, "").split()
    uses: dict[str, float] = {}
    for word, most in _english(root, english) if lang == "en" else _native(root, lang, english):
        if len(tiles := fold(word)) in LANGUAGE_LENGTHS and re.fullmatch("[a-zñäöüß]+", tiles):
            rude = crude.fullmatch(tiles) or (lang == "en" and tiles in OFFENSIVE)
            grade = min(
                usage.get(word.casefold(), 10), UNLIKELY if rude or tiles in names else most
            )
            uses[tiles] = max(uses.get(tiles, 0), grade)
    return {word: round(grade) for word, grade in uses.items()}


def _english(root: Path, grades: Mapping[str, int]) -> Iterator[tuple[str, float]]:
    """Each word, and the most that it may get: Harry's frequency says nothing of `harry`."""
    for word, grade in grades.items():
        named = grade > 20 and word in _english_names(root)
        if grade <= 50 and not named:
            yield word, math.inf
        elif grade <= 70:
            yield word, WELL_KNOWN if grade <= 35 else UNLIKELY


def _native(root: Path, lang: str, english: Mapping[str, int]) -> Iterator[tuple[str, float]]:
    """Each word that is in use and more than a name, and the most that it may get."""
    usage, fold = _zipf(root, lang), Alphabet(lang).fold
    counts = _dictionary(root, lang)
    local_names = {fold(name) for locale in LOCALES[lang] for name in _names(root, locale, _PROPER)}
    forms = _spanish_forms(counts) if lang == "es" else set()
    surnames = {
        fold(name) for locale in LOCALES[lang] for name in _names(root, locale, "last_names")
    }
    for word in {*counts, *(word for word in usage if forms or usage[word] >= EVERYDAY)}:
        if (zipf := usage.get(word.casefold())) is None:
            continue
        tiles = fold(word)
        abroad = sorted(_zipf(root, other).get(word, 10) for other in BYSTANDERS)
        # How much commoner it is here than in most languages: 10 is ten times.
        own = zipf - abroad[2]
        english_grade = english.get(tiles, 100)
        named = tiles in local_names or tiles in _english_names(root)
        counted = counts.get(word, 0) > UNCOUNTED
        if word not in counts and tiles not in forms:
            native = min(own, zipf - _zipf(root, "en").get(tiles, 10)) >= 14
            if zipf >= EVERYDAY and native and not named and tiles not in surnames:
                yield word, UNLIKELY
            continue
        # Only the German, Italian and Portuguese dictionaries have names in lower case.
        vouched = word in counts and lang in ("es", "fr", "nl")
        if named and own < 12 and english_grade > 50 and not vouched:
            continue
        borrowed = own < 8 and (
            zipf < _zipf(root, "en").get(tiles, 10) - 5 or (named and english_grade > 20)
        )
        if counted:
            foreign_name = named and english_grade > 50
            doubtful = borrowed or (own < 12 and (tiles in local_names or foreign_name))
        else:  # So are German nouns, for their capitals, and Spanish inflections.
            doubtful = own < (12 if named else 7) or tiles in local_names or lang in ("it", "pt")
        yield word, UNLIKELY if doubtful else math.inf


@cache
def _zipf(root: Path, lang: str) -> dict[str, float]:
    """Ten times the Zipf frequency of each word. wordfreq has a list for each centibel."""
    with gzip.open(root / f"wordfreq/data/large_{lang}.msgpack.gz") as file:
        _, *buckets = msgpack.load(file)
    zipf = {word: 90 - place / 10 for place, words in enumerate(buckets) for word in words}
    return zipf | {word.replace("œ", "oe"): zipf[word] for word in zipf if "œ" in word}


def _dictionary(root: Path, lang: str) -> dict[str, int]:
    """A spelling dictionary, with each word's count in film subtitles."""
    with gzip.open(root / f"spellchecker/resources/{lang}.json.gz") as file:
        counts: dict[str, int] = json.load(file)
    if lang == "nl":  # OpenTaal keeps the capitals of names.
        words = (root / "usr/share/dict/dutch").read_text("utf-8").splitlines()
        return {word: counts.get(word, UNCOUNTED) for word in words if word.islower()}
    if lang == "es":
        words = (root / "usr/share/dict/spanish").read_text("utf-8").split()
        return dict.fromkeys(words + SPANISH_GAPS.split(), UNCOUNTED) | counts
    return counts


@cache
def _english_names(root: Path) -> set[str]:
    folder = root / "usr/share/dict/scowl"
    paths = [*folder.glob("english-upper.*"), *folder.glob("english-proper-names.*")]
    common = [path for path in paths if int(path.suffix[1:]) <= 80]
    return {name.lower() for path in common for name in path.read_text("utf-8").split()}


def _names(root: Path, locale: str, kinds: str) -> Iterator[str]:
    """Some kinds of name in Faker's source, which is parsed and not run."""
    for kind in ("person", "address"):
        source = (root / f"faker/providers/{kind}/{locale}/__init__.py").read_text("utf-8")
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Assign | ast.AnnAssign) and re.match(
                kinds, ast.unparse(node.targets[0] if isinstance(node, ast.Assign) else node.target)
            ):
                yield from (str(x.value) for x in ast.walk(node) if isinstance(x, ast.Constant))


def _spanish_forms(lemmas: Mapping[str, int]) -> set[str]:
    """What may be inflections, as the dictionary has none. Those that nobody uses drop out."""
    forms = set(IRREGULAR.split())
    for lemma in map(Alphabet("es").fold, lemmas):
        plural = "s" if lemma[-1] in "aeiou" else "es"
        forms.add(re.sub("zes$", "ces", lemma + plural))
        if lemma.endswith(("o", "or", "on", "es")):
            forms |= {lemma.removesuffix("o") + ending for ending in ("a", "as")}
        if lemma.endswith(("arse", "erse", "irse")):
            lemma = lemma[:-2]
        if (endings := ENDINGS.get(lemma[-2:])) and (stem := lemma[:-2]):
            forms |= {lemma + ending for ending in AFTER_INFINITIVE.split()}
            stems = {stem, *(re.sub(old, new, stem) for old, new in STEM_CHANGES)}
            stems |= {s[:-1] + new for s in stems for new in SPELLING_CHANGES.get(s[-1], ())}
            forms |= {stem + ending for stem in stems for ending in endings.split()}
    return forms
