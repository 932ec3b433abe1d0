## What Discord shows for an option's choices, at most 100 characters each. In English it shows the key.

choice-repeat = { $value ->
   *[daily] Каждый день
    [weekly] Каждую неделю
}
choice-scope = { $value ->
   *[channel] Этот канал
    [server] Весь сервер
}
choice-payment = { $value ->
   *[coins] Монеты
    [lives] Жизни
    [keys] Ключи
    [shields] Щиты
    [keepsake] Сувенир
    [nothing] Ничего
}
choice-preset = { $value ->
   *[house] Фирменное колесо
    [classic] Классическое колесо
}
choice-weapon = { $value ->
   *[melee] Ближний бой
    [ranged] Дальний бой
    [magic] Магия
}
choice-verdict = { $value ->
   *[spare] Помиловать
    [kill] Казнить
}
choice-effect = { $value ->
   *[find] Находит конфеты
    [lose] Теряет конфеты
    [steal] Крадёт конфеты
    [out] Выбывает
    [nothing] Ничего не происходит
}
