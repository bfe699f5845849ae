* name: Bugler
* about: Sounds the alarm, so that allies nearby turn towards the fight.
run:  F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump
      R.bump G.run

* We have to turn anyway, so listen first.
bump: I.call H.turn
turn: R.bump G.run

* An alarm leads here. WHERE
* turns to the one who called.
help: K W.bump G.run

* On a small field, 3 cells is a long way.
call: S3.help
bite: A.run A.run A.run A.run A.run
      A.run A.run A.run A.run A.run G.bite
