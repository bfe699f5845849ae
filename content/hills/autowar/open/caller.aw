* name: Caller
* about: Calls for help, and runs away when it is losing.
* Vladimir Kladov's strategy:
* call for help, run if losing.
roam: FORWARD.bump FORWARD.bump
      FORWARD.bump FORWARD.bump
      FORWARD.bump FORWARD.bump

* If strong enough, listen for
* the message “help”.
ears: ENERGY<30.roam
      HEAR.roam

bump: IFENEMY.duel
      RIGHT IFENEMY.duel
      GOTO.ears

* Save the energy, bite three
* times, and see who is winning.
duel: X=ENERGY
      ATTACK.roam
      ATTACK.roam
      ATTACK.roam
      ENERGY<X.flee
      ENERGY>X.duel
* Nobody is winning: call allies.
      SEND3.help GOTO.duel

* Call for help and run away.
flee: SEND3.help LEFT.back
      FORWARD.bump GOTO.roam
back: IFENEMY.duel
      BACK.bump GOTO.roam

* We will not go back from here.
help: KILL
      Y=DISTANCE * steps to go
* WHERE now turns to the caller.
near: WHERE.bump FORWARD.bump
      NUMBER>0.look
      Y-1.ears GOTO.near

* An enemy is near: find it.
look: IFENEMY.duel RIGHT
      IFENEMY.duel RIGHT
      IFENEMY.duel RIGHT
      GOTO.bump
