* name: Bugler
* about: Sends a message when it fights, so that nearby allies turn towards it.
run:  F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump
      R.bump G.run

* We have to turn anyway, so check for a message.
bump: I.call H.turn
turn: R.bump G.run

* A message leads here. WHERE
* turns towards its sender.
help: K W.bump G.run

* On a small field, 3 cells is a long way.
call: S3.help
bite: A.run A.run A.run A.run A.run
      A.run A.run A.run A.run A.run G.bite
