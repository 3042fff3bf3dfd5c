"""One entry in the catalogue is all that the harness needs to know of a component."""

import subprocess
import sys

import pytest

from tokparity.format.catalogue import COMPONENTS, SEQUENCE_MEMBERS

# In a process of its own, since strategies are built when they are imported.
INVENTED = """
import sys
from random import Random

from tokparity.format.catalogue import COMPONENTS
from tokparity.format.options import CHARACTER, FLAG

part = sys.argv[1]
COMPONENTS[part]["Drop"] = {"character": CHARACTER, "twice": FLAG}

from tokparity.format.content import dump, editable, sites
from tokparity.format.features import features_of, take_out_of
from tokparity.generate.drawing import collect
from tokparity.generate.strategies.files import generated_files
from tokparity.lint import structure

feature = f"{part}:Drop.twice=true"
texts = [dump(file.document) for file in collect(generated_files(), 150, Random(1))]
document = editable(next(text for text in texts if feature in features_of(text)))

assert take_out_of(document, feature)
assert {feature, f"{part}:Drop"} & features_of(dump(document)) == {f"{part}:Drop"}

assert structure.read(document, "1.0")[1] == []
next(site for site in sites(document) if site.type == "Drop").fields["twice"] = "yes"
(fault,) = structure.read(document, "1.0")[1]
assert fault.path.endswith(".twice") and fault.message == '"yes" must be true or false.'
"""


@pytest.mark.parametrize("part", SEQUENCE_MEMBERS)
def test_an_invented_component_is_generated_reduced_and_linted(part):
    done = subprocess.run([sys.executable, "-c", INVENTED, part], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_every_value_to_generate_fits_its_option():
    options = [o for types in COMPONENTS.values() for of in types.values() for o in of.values()]
    assert [(o.wanted, value) for o in options for value in o.choices if not o.fits(value)] == []
