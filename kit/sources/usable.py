"""Whether a saved page says anything."""

import re

# In characters. A real article may mention any of the signs below, so they count only in a short text.
SHORT = 1500
# A check that was saved as text has no markup left. It speaks to the reader, where an article on bots does not.
_ROBOT_CHECK = (
    r"enable (javascript|cookies)|just a moment(\.\.\.|…)",
    # "Verify that you are human", "prove you're not a robot".
    r"\b(verif|confirm|prov|sure|check|think)\w* (that |if )?you( are| were|['’]re)( not|n['’]t)? (a )?(real )?"
    r"(human|robot|bot)\b|\byou( are|['’]re) a real person",
    r"\bare you (a )?(human|robot|bot)\b|\bI( am|['’]m) not a (ro)?bot\b",
    r"\b(unusual|suspicious|automated) (traffic|activity|requests|queries) (coming )?from your\b",
    r"\b(checking|verifying) (that |if )?(your|the site) (browser|connection)|security of your connection",
    r"\bwe (verify|check) your (browser|connection)|\byour (browser|request) is being (verified|checked)",
    r"\b(complete|solve|pass) (the|this) (captcha|security check|challenge)( below)? to (continue|access|proceed)",
    r"로봇이 아[닙님닌]|사람인지 확인하|人机验证|请完成.{0,6}验证|ロボットではありません",
)
_SIGNS = {
    "a sign-in wall": r"(sign|log) ?in to (continue|read|view|access)|subscribe to (continue|read)|subscribers only"
    r"|create (a free|an) account to|로그인.{0,6}(필요|후 이용)|请先?登录|登录后",
    "a robot check": "|".join(_ROBOT_CHECK),
    "an error page": r"page (was )?not found|(error )?404 (error|not found)|error 404|403 forbidden|access denied"
    r"|page .{0,30}(does not|doesn't) exist|service unavailable|internal server error|페이지를 찾을 수 없|页面不存在",
}
_MARK = "<!-- no usable content: "


def marked_unusable(text: str, reason: str) -> str:
    """What only a page's markup shows is noted under its text, as the text is all that is read later."""
    return f"{text}\n\n{_MARK}{reason} -->"


def why_unusable(text: str) -> str:
    """Nothing when the text can be used."""
    _, _, last_line = text.rstrip().rpartition("\n")
    if last_line.startswith(_MARK):
        return last_line.removeprefix(_MARK).removesuffix(" -->")
    if not re.search(r"\w\w", text):
        return "it has no text; it may be a scan"
    if len(text) < SHORT:
        for kind, sign in _SIGNS.items():
            if re.search(sign, text, re.I):
                return f"it is {kind}"
    return ""
