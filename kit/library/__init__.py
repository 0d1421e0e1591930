"""What a study has: its scouted sources and its saved documents."""
