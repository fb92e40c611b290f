"""Each kind of reason's sentence. cribbage/coach/claims lists what each one asserts: change the two together."""

from .plays import PLAY_SENTENCES
from .throws import THROW_SENTENCES
from .tips import TIP_SENTENCES

SENTENCES = THROW_SENTENCES | PLAY_SENTENCES | TIP_SENTENCES
