"""What writes a Word file or a page is slow to load, and most calls write neither."""

import subprocess
import sys


def test_the_kit_and_the_command_start_without_what_writes_documents():
    code = "import sys, kit.cli; print(*{'docx', 'lxml', 'markdown_it', 'jinja2'} & sys.modules.keys())"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, check=True, text=True).stdout.split() == []
