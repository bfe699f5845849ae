* name: Шакал
* about: Кусает тех, кто не кусает в ответ, а от остальных уходит.
run:  F.bump F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump F.bump
      R.bump G.run

bump: I.bite
turn: R.bump G.run

* Равная драка выгодна только двум другим
* армиям. Кусаем, пока наша энергия растёт.
bite: X=E
      A.run A.run A.run A.run A.run A.run
      X+1 E>X.bite G.turn
