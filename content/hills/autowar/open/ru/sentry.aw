* name: Часовой
* about: Отдыхает в толпе и поворачивается лицом к врагу.
* Идёт, пока есть место. В толпе отдыхает,
* а не толкается, и поворачивается лицом
* к любому врагу, который окажется рядом.
run:  F.bump F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump R.bump
      F.bump F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump F.bump
      G.run

bump: I.bite N>0.face
      M>3.rest  * кругом союзники
turn: R.bump G.run

* Отдых даёт столько же, сколько шаг.
rest: P.bite P.bite P.bite G.bump

face: R I.bite R I.bite R I.bite G.turn

bite: A.run A.run A.run A.run A.run
      A.run A.run A.run A.run A.run
      A.run A.run A.run A.run A.run G.bite
