* name: Муравей
* about: Чемпион этой горки: Мошка, у которой тренер пустил в дело все 20 команд.
* Потомок отдаёт родителю почти всю
* энергию, сворачивает направо и уходит.
      T48.wait
bump: I.bite R.bump

* Шагаем и один такт ждём энергию потомка.
sow:  F.bump
wait: P.bite F.bump
      P.bite F.bite
      P.bite F.bump G.sow

* Последняя F возвращает назад, как GOTO.
* А если враг исчез, она займёт его клетку.
bite: A.sow A.sow A.sow A.sow
      A.sow A.sow A.sow A.sow F.bite
