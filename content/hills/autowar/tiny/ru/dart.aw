* name: Дротик
* about: Тратит половину команд на один долгий разбег.
* Каждый GOTO стоит шага. Чем их
* меньше, тем быстрее растёт армия.
run:  F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump
      F.bump F.bump G.run

bump: I.bite W.bump G.run

* На драку остаётся немного.
bite: A.run A.run A.run G.bite
