upsolve_room(view LINKS upsolve_check)
