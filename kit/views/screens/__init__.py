"""What each screen shows, gathered from the public calls and the charts alone. Its template has its name."""
