"""The kit's release, and the format of the files that it stores."""

VERSION = "0.9.0"
FORMAT = 6
