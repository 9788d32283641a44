"""English slurs, in ROT13 so that nobody meets them by chance. They stay legal as guesses."""

import codecs

_STEMS = (
    "nob noob puvax pbba pbbyvr pevccyr qntb qnexvr qnexl qlxr snt snttbg snttl tbbx tlc tvcfl "
    "tlcfl ubzb ubaxl ubaxvr vawha wnc xnssve xnsve xvxr xenhg yrfob yrm yrmml zhynggb arteb "
    "arterff avttn avttre avttneq cnxv cvpxnavaal cbbs cbbsgre erqfxva ergneq fnzob fcnfgvp fcnm "
    "fcvp fcvpx fcvx fdhnj genaal jrgonpx jbt jbc lvq ovgpu fyhg juber phag gjng"
)
OFFENSIVE = frozenset(
    form
    for stem in codecs.decode(_STEMS, "rot13").split()
    for form in (stem, stem + "s", stem + "es", stem + "ed", stem.removesuffix("y") + "ies")
) - {"spices", "spiced", "spikes", "spiked", "japes", "japed", "spicies"}
