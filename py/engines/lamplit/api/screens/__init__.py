"""What the page draws, as data. site/js/types.js describes the same shapes."""

Json = dict[str, object]
