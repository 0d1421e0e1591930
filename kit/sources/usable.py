"""Whether a saved page says anything."""

import re

# A real article may mention any of these, so they count only in a short text.
_SHORT = 1500
_SIGNS = {
    "a sign-in wall": r"(sign|log) ?in to (continue|read|view|access)|subscribe to (continue|read)|subscribers only"
    r"|create (a free|an) account to|로그인.{0,6}(필요|후 이용)|请先?登录|登录后",
    "a robot check": r"enable (javascript|cookies)|verify (that )?you are (a )?human|are you a robot"
    r"|just a moment\.\.\.|checking your browser|人机验证",
    "an error page": r"page (was )?not found|(error )?404 (error|not found)|error 404|403 forbidden|access denied"
    r"|page .{0,30}(does not|doesn't) exist|service unavailable|internal server error|페이지를 찾을 수 없|页面不存在",
}


def why_unusable(text: str) -> str:
    """Nothing when the text can be used."""
    if not re.search(r"\w\w", text):
        return "it has no text; it may be a scan"
    if len(text) < _SHORT:
        return next((f"it is {kind}" for kind, sign in _SIGNS.items() if re.search(sign, text, re.I)), "")
    return ""
