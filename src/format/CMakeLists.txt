upsolve_room(format LINKS upsolve_support)
