* Ходит, делится, не дерётся.
walk: FORWARD.turn GOTO.walk
turn: WHERE * упёрся: поворот
