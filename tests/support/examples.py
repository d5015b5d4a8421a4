"""A small puzzle of each game with one solution, and that solution."""

LINKS = {
    "hakoiri": "hakoiri/5/5/8uj55q82a2e3k2d3",
    "mochikoro": "mochikoro/5/5/g3m2l2g4l",
    "hashi": "hashi/5/3/4g3g1k2j",
}
SOLUTIONS = {
    "hakoiri": ["ctcts", "s.s..", "tc...", ".stct", ".c..s"],
    "mochikoro": ["...##", "###..", ".#.##", "#.#..", "#.#.."],
    "hashi": [[0, 0, 0, 2, 2], [0, 0, 2, 0, 2], [0, 2, 0, 4, 1]],
}
