* name: Mouse
* about: Walks and bites in just six commands.
walk: FORWARD.bite
      FORWARD.bite
      GOTO.walk

* Blocked: bite without checking.
bite: ATTACK.turn GOTO.bite

* A miss: turn. After the last
* command comes the first.
turn: RIGHT
