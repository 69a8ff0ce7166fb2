# Loaded by Orca as its customisations: writes each utterance to a file in place of speaking it.
import os
import re

import orca.debug
import orca.settings
import orca.speech

UTTERANCE = re.compile(r"SPEECH OUTPUT: '(.*?)' ?(?:\{|voice=|None|\[|$)", re.S)


def log_speech(_level, line="", *_args, **_options):
    found = UTTERANCE.match(str(line))
    if found and found[1].strip():
        with open(os.environ["SPEECH_LOG"], "a", encoding="utf-8") as log:
            log.write(found[1].strip() + "\n")


orca.debug.println = log_speech
orca.speech.init = lambda: None
orca.settings.enableKeyEcho = False
orca.settings.sayAllOnLoad = False
