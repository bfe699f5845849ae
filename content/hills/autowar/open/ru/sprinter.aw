* name: Спринтер
* about: Делает много шагов между переходами, поэтому армия растёт быстрее.
* Кусака с развёрнутыми циклами. Переход перед
* шагом отнимает целый такт. Здесь переходов
* мало, поэтому армия растёт быстрее.
run:  F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump
      R.bump  * свернём, чтобы разойтись
      G.run

bump: I.bite
      R.bump G.run

bite: A.run A.run A.run A.run
      A.run A.run A.run A.run G.bite
