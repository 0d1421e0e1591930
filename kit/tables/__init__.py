"""What the screens and charts show, as records that are also tables. Nothing here changes a study."""
