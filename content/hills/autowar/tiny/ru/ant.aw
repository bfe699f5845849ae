* name: Муравей
* about: Чемпион этой горки. Это Мошка, которую тренер улучшил, использовав все 20 команд.
* Потомок отдаёт родителю почти всю
* энергию, сворачивает направо и уходит.
      T48.wait
bump: I.bite R.bump

* Шагаем и один такт ждём энергию потомка.
sow:  F.bump
wait: P.bite F.bump
      P.bite F.bite
      P.bite F.bump G.sow

* Последняя F обычно не удаётся и работает
* как GOTO. А если враг исчез, робот шагнёт.
bite: A.sow A.sow A.sow A.sow
      A.sow A.sow A.sow A.sow F.bite
