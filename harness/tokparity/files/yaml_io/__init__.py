"""YAML that says what it seems to say: case files and known differences go through here.

Reading takes JSON's data model in YAML's syntax. Whatever YAML parsers would silently turn into
something else is an error with the file, the line and the cure. Writing gives back any Unicode.
"""

from tokparity.files.yaml_io.edits import with_entries, with_replaced, with_value
from tokparity.files.yaml_io.file import YamlFile
from tokparity.files.yaml_io.writer import dump_yaml

__all__ = ["YamlFile", "dump_yaml", "with_entries", "with_replaced", "with_value"]
