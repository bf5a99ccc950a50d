"""A chat template as six literal pieces, from which the Jinja and the Go template are both written."""

import json
import re

from pocketlm.core.strict import Strict


class ChatFormat(Strict):
    """system_open SYSTEM system_close (or bare_open) USER reply_open REPLY reply_close USER answer_open"""

    system_open: str = ""
    system_close: str = ""
    bare_open: str  # the start of a conversation that has no system message
    reply_open: str = ""  # between a question and an earlier reply
    reply_close: str = ""
    answer_open: str  # between the last question and the answer to be generated
    stop: str
    system: str | None = None
    # A model trained on single cases is shown the last message alone, as it was in training.
    single_turn: bool = False

    @property
    def prefix(self) -> str:
        return self.system_open + self.system + self.system_close if self.system else self.bare_open

    def jinja(self) -> str:
        prefix, answer_open = _literal(self.prefix), _literal(self.answer_open)
        if self.single_turn:
            return (
                f"{prefix}{{{{ (messages | selectattr('role', 'equalto', 'user') | list | last).content }}}}"
                f"{answer_open}{{% if messages[-1].role == 'assistant' %}}"
                f"{{{{ messages[-1].content }}}}{_literal(self.stop)}{{% endif %}}"
            )
        return (
            f"{{% if messages[0].role == 'system' %}}{_literal(self.system_open)}{{{{ messages[0].content }}}}"
            f"{_literal(self.system_close)}{{% else %}}{prefix}{{% endif %}}"
            "{% for message in messages %}{% if message.role == 'user' %}{{ message.content }}"
            f"{{% if loop.index + 1 >= loop.length %}}{answer_open}{{% else %}}{_literal(self.reply_open)}{{% endif %}}"
            "{% elif message.role == 'assistant' %}{{ message.content }}"
            f"{{% if loop.last %}}{_literal(self.stop)}{{% else %}}{_literal(self.reply_close)}{{% endif %}}"
            "{% endif %}{% endfor %}"
        )

    def go(self) -> str:
        prefix, answer_open = _literal(self.prefix), _literal(self.answer_open)
        each = "{{ range $i, $_ := .Messages }}{{ $left := len (slice $.Messages $i) }}"
        if self.single_turn:
            return (
                f'{prefix}{each}{{{{ if and (le $left 2) (eq .Role "user") }}}}{{{{ .Content }}}}{answer_open}'
                '{{ else if and (eq $left 1) (eq .Role "assistant") }}{{ .Content }}{{ end }}{{ end }}'
            )
        return (
            f"{{{{ if .System }}}}{_literal(self.system_open)}{{{{ .System }}}}{_literal(self.system_close)}"
            f"{{{{ else }}}}{prefix}{{{{ end }}}}"
            f'{each}{{{{ if eq .Role "user" }}}}{{{{ .Content }}}}'
            f"{{{{ if le $left 2 }}}}{answer_open}{{{{ else }}}}{_literal(self.reply_open)}{{{{ end }}}}"
            '{{ else if eq .Role "assistant" }}{{ .Content }}'
            f"{{{{ if gt $left 1 }}}}{_literal(self.reply_close)}{{{{ end }}}}{{{{ end }}}}{{{{ end }}}}"
        )


def _literal(text: str) -> str:
    """Text that stays text in both template languages, whose string syntax includes JSON's."""
    # Newer Ollama takes a template that spells out Qwen3's tags for that of a model that thinks.
    return "".join(f"{{{{ {json.dumps(part, ensure_ascii=False)} }}}}" for part in re.split("(?<=thi)(?=nk>)", text))
