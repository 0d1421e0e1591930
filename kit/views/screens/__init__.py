"""What each screen shows, gathered from the public calls and the charts alone. Its template has its name.

A function's docstring is that of the screen in `kit.views`, which takes the study alone. Its other parameters come from
the view: the buttons set them, and `Screen` adds `selection`, `working` and `seconds`. What it gives as `ahead` is
called once the screen is drawn, to have ready what the next press will show.
"""
