* Бежит, пока есть место. В толпе не толкается, а отдыхает
* и поворачивается к любому врагу по соседству.
run:  F.bump F.bump F.bump F.bump F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump F.bump F.bump F.bump F.bump
      R.bump G.run

bump: N>0.face
      M>3.rest                  * со всех сторон свои
turn: R.bump G.run

rest: P.bite P.bite P.bite G.bump  * отдых даёт столько же, сколько шаг

face: I.bite R I.bite R I.bite R I.bite G.turn

bite: A.run A.run A.run A.run A.run A.run G.bite
