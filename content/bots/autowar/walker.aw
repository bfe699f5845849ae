* Walks, divides, never fights.
walk: FORWARD.turn GOTO.walk
turn: WHERE * blocked: turn
