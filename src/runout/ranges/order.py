"""The 169 classes, strongest first (provisional)."""

_ORDER = """
AA KK QQ JJ TT 99 88 AKs 77 AQs 66 AJs AKo
KQs ATs AQo 55 A9s KJs QJs A8s AJo KTs A7s 44 KQo
QTs JTs ATo A6s K9s A9o KJo A5s Q9s QJo 33 K8s J9s
A8o A4s T9s K7s KTo A7o Q8s A3s QTo J8s K6s JTo A6o
Q7s 22 A2s T8s K9o K5s 98s Q6s A5o Q9o J7s K8o K4s
J9o T7s A4o Q5s T9o J6s 97s K7o K3s Q8o Q4s A3o 87s
J5s J8o K6o K2s T6s Q7o A2o Q3s T8o 96s J4s 98o K5o
T5s 86s Q6o Q2s J7o J3s 76s K4o T4s T7o Q5o 95s J6o
97o J2s K3o 85s T3s Q4o 87o 94s 75s J5o K2o T6o T2s
65s Q3o 93s 96o J4o 84s T5o 86o Q2o 74s 92s J3o 76o
83s 64s T4o 95o 54s J2o 82s 85o T3o 73s 94o 75o 63s
T2o 65o 72s 53s 93o 84o 43s 74o 92o 62s 83o 64o 52s
54o 42s 82o 73o 32s 63o 72o 53o 43o 62o 52o 42o 32o
"""
STRONGEST_FIRST = tuple(_ORDER.split())
