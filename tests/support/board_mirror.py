"""A board as the page holds it: built from one whole scene, and the patches after it."""


class BoardMirror:
    def __init__(self):
        self.revision = None

    def apply(self, patch) -> bool:
        """Take in a patch, and tell whether it followed from the revision here."""
        if patch["base"] is None:
            self.marks, self.flags = ([{} for _ in patch[name]] for name in ("marks", "flags"))
            self.labels, self.tones = {}, {}
        elif patch["base"] != self.revision:
            return False
        for layer, changes in zip(
            self.marks + self.flags, patch["marks"] + patch["flags"], strict=True
        ):
            layer |= changes
        self.labels |= patch["labels"]
        self.tones |= patch["tones"]
        self.revision = patch["revision"]
        return True

    def view(self) -> dict:
        """Return what is on screen, in an order that does not depend on how it got there."""
        return {
            "labels": list(self.labels.values()),
            "tones": dict(self.tones),
            "shapes": _shapes(self.marks),
            "flags": _shapes(self.flags),
            "flagged": sorted(cell for cell, shapes in self.flags[0].items() if shapes),
        }


def _shapes(layers):
    def place(key):
        return [int(number) for number in key.split(",") if number.isdigit()]

    return [shape for layer in layers for key in sorted(layer, key=place) for shape in layer[key]]
