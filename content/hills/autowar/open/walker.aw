* name: Walker
* about: Three lines: walks, multiplies and never fights.
* Walks, divides, never fights.
walk: FORWARD.turn GOTO.walk
turn: WHERE * blocked: turn
