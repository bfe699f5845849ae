* name: Caller
* about: Calls for help, and flees when it is losing.
* Vladimir Kladov's strategy:
* call for help, flee if losing.
roam: FORWARD.bump FORWARD.bump
      FORWARD.bump FORWARD.bump
      FORWARD.bump FORWARD.bump

* The weak ignore calls. A call
* leads to “help”.
ears: ENERGY<30.roam
      HEAR.roam

bump: IFENEMY.duel
      RIGHT IFENEMY.duel
      GOTO.ears

* Note the energy, strike three
* times, and see who is winning.
duel: X=ENERGY
      ATTACK.roam
      ATTACK.roam
      ATTACK.roam
      ENERGY<X.flee
      ENERGY>X.duel
* Level: a friend would tip it.
      SEND3.help GOTO.duel

* Call as we run.
flee: SEND3.help LEFT.back
      FORWARD.bump GOTO.roam
back: IFENEMY.duel
      BACK.bump GOTO.roam

* We shall not return from here.
help: KILL
      Y=DISTANCE * steps to go
* WHERE now turns to the caller.
near: WHERE.bump FORWARD.bump
      NUMBER>0.look
      Y-1.ears GOTO.near

* An enemy next door: find it.
look: IFENEMY.duel RIGHT
      IFENEMY.duel RIGHT
      IFENEMY.duel RIGHT
      GOTO.bump
