#include "problems/corridors.hpp"
#include "problems/lab/problem.hpp"
#include "problems/shaping.hpp"
#include "upsolve/lab.hpp"

namespace upsolve::lab {
namespace {

using problems::Board;
using problems::Canvas;
using problems::Cell;
using problems::Corridor;
using problems::Values;

/// The format allows as many viruses as can be activated.
int most_viruses(const Canvas& canvas) { return canvas.highest("m"); }

int some_virus_count(const Canvas& canvas) {
  return problems::often_extreme(canvas.random, 1, most_viruses(canvas));
}

int viruses_in(const Board& room) { return std::ranges::count(room.cells(), kVirus); }

void add_viruses_up_to(const Canvas& canvas, Board& room, int count) {
  while (viruses_in(room) < count) room[room.random_cell(canvas.random)] = kVirus;
}

Values laboratory(const Canvas& canvas, const Board& room, int active) {
  return problems::joined({room.side(), active}, room.turned(canvas.random).cells());
}

Values laboratory(const Canvas& canvas, const Board& room) {
  return laboratory(canvas, room, problems::often_extreme(canvas.random, 1, viruses_in(room)));
}

/// Walls everywhere but on the corridor, which has a virus at its start.
Board dug_out(const Canvas& canvas, const Corridor& corridor) {
  Board room(canvas.sized("n"), kWall);
  for (const Cell cell : corridor) room[cell] = kEmpty;
  room[corridor.front()] = kVirus;
  return room;
}

/// The greatest answers for the side.
Values longest_corridor(const Canvas& canvas) {
  const int side = canvas.sized("n");
  const Corridor corridor = std::ranges::max(
      {problems::spiral(side), problems::staircase(side, canvas.random)}, {}, &Corridor::size);
  return laboratory(canvas, dug_out(canvas, corridor), 1);
}

Corridor some_corridor(const Canvas& canvas) {
  const int side = canvas.sized("n");
  if (canvas.random.chance(33)) return problems::staircase(side, canvas.random);
  return canvas.random.chance(50) ? problems::serpentine(side) : problems::spiral(side);
}

Values winding_corridor(const Canvas& canvas) {
  Corridor corridor = some_corridor(canvas);
  if (canvas.random.chance(60))
    corridor.resize(canvas.random.between<std::size_t>(2, corridor.size()));
  if (canvas.random.chance(50)) std::ranges::reverse(corridor);
  return laboratory(canvas, dug_out(canvas, corridor), 1);
}

/// Inactive viruses that have to be passed through, or that lie beyond the last empty cell.
Values viruses_in_corridor(const Canvas& canvas) {
  Corridor corridor = some_corridor(canvas);
  corridor.resize(canvas.random.between<std::size_t>(3, corridor.size()));
  Board room = dug_out(canvas, corridor);
  const int last = static_cast<int>(corridor.size()) - 1;
  int place = problems::often_extreme(canvas.random, 0, last);
  for (int left = canvas.random.between(1, most_viruses(canvas) - 1); left > 0; --left) {
    room[corridor[place]] = kVirus;
    place = canvas.random.chance(70) ? std::max(0, place - 1) : canvas.random.between(0, last);
  }
  return laboratory(canvas, room, canvas.random.between(1, (viruses_in(room) + 1) / 2));
}

Board room_with_walls(const Canvas& canvas) {
  Board room(canvas.sized("n"), kEmpty);
  const int side = room.side();
  room.scatter(canvas.random, canvas.random.pick({0, side / 2, side * side / 10}), kWall);
  return room;
}

/// Viruses that touch each other, so that the choices differ little.
Values virus_chain(const Canvas& canvas) {
  Board room = room_with_walls(canvas);
  Cell cell = canvas.random.chance(50) ? Cell{0, 0} : room.random_cell(canvas.random);
  for (const int count = some_virus_count(canvas); viruses_in(room) < count;) {
    room[cell] = kVirus;
    const Cell next = canvas.random.pick(cell.neighbours());
    if (room.contains(next)) cell = next;
  }
  return laboratory(canvas, room);
}

Values viruses_in_corners(const Canvas& canvas) {
  Board room = room_with_walls(canvas);
  const int last = room.side() - 1;
  room[{0, 0}] = kVirus;
  for (const Cell cell : {Cell{0, last}, {last, 0}, {last, last}, {last / 2, last / 2}}) {
    if (canvas.random.chance(50)) room[cell] = kVirus;
  }
  return laboratory(canvas, room);
}

/// No empty cell, or just one next to a virus or anywhere.
Values nothing_to_fill(const Canvas& canvas) {
  Board room(canvas.sized("n"), kWall);
  add_viruses_up_to(canvas, room, some_virus_count(canvas));
  if (canvas.random.chance(30)) {
    const Cell cell = room.random_cell(canvas.random);
    if (room[cell] == kWall) room[cell] = kEmpty;
  }
  return laboratory(canvas, room);
}

/// One walled-in cell, which is either empty and spoils every choice, or a virus and spoils none.
Values pocket(const Canvas& canvas) {
  Board room = room_with_walls(canvas);
  const Cell inside = canvas.random.chance(50) ? Cell{0, 0} : room.random_cell(canvas.random);
  add_viruses_up_to(canvas, room, canvas.random.between(1, most_viruses(canvas) - 1));
  for (const Cell neighbour : inside.neighbours()) {
    if (room.contains(neighbour)) room[neighbour] = kWall;
  }
  room[inside] = canvas.random.pick({kEmpty, kVirus});
  add_viruses_up_to(canvas, room, 1);
  return laboratory(canvas, room);
}

/// Halls that each need a virus of their own, so that few choices work, or just none.
Values separate_halls(const Canvas& canvas) {
  Board room(canvas.sized("n"), kEmpty);
  const int side = room.side();
  const int halls = canvas.random.between(2, std::min((side + 1) / 2, most_viruses(canvas)));
  const int pitch = (side + 1) / halls;
  for (int hall = 0; hall < halls; ++hall) {
    room[{hall * pitch, canvas.random.between(0, side - 1)}] = kVirus;
    for (int column = 0; hall > 0 && column < side; ++column)
      room[{hall * pitch - 1, column}] = kWall;
  }
  for (int spare = some_virus_count(canvas) - halls; spare > 0; --spare) {
    const Cell cell = room.random_cell(canvas.random);
    if (room[cell] == kEmpty) room[cell] = kVirus;
  }
  const int active = halls + canvas.random.pick({-1, 0, 0, 0, 1});
  return laboratory(canvas, room, std::min(active, viruses_in(room)));
}

/// An irregular cave that is all connected, so that the answer is never -1.
Values cave(const Canvas& canvas) {
  Board room(canvas.sized("n"), kWall);
  std::vector<Cell> open = {room.random_cell(canvas.random)};
  room[open.front()] = kEmpty;
  const std::size_t wanted = room.cells().size() * canvas.random.between(40, 80) / 100;
  for (Cell cell = open.front(); open.size() < wanted;) {
    const Cell next = canvas.random.pick(cell.neighbours());
    if (!room.contains(next)) continue;
    cell = next;
    if (std::exchange(room[cell], kEmpty) == kWall) open.push_back(cell);
  }
  for (int left = some_virus_count(canvas); left > 0; --left)
    room[canvas.random.pick(open)] = kVirus;
  return laboratory(canvas, room);
}

Board open_with_most_viruses(const Canvas& canvas) {
  Board room(canvas.sized("n"), kEmpty);
  add_viruses_up_to(canvas, room, most_viruses(canvas));
  return room;
}

/// Half of the viruses can be chosen in the most ways.
Values most_choices(const Canvas& canvas) {
  return laboratory(canvas, open_with_most_viruses(canvas), most_viruses(canvas) / 2);
}

/// One choice, but the most orders in which to make it.
Values all_viruses_active(const Canvas& canvas) {
  return laboratory(canvas, open_with_most_viruses(canvas), most_viruses(canvas));
}

}  // namespace

std::vector<problems::Shape> shapes() {
  return {
      {"longest-corridor", longest_corridor},
      {"winding-corridor", winding_corridor},
      {"viruses-in-corridor", viruses_in_corridor},
      {"virus-chain", virus_chain},
      {"viruses-in-corners", viruses_in_corners},
      {"nothing-to-fill", nothing_to_fill},
      {"pocket", pocket},
      {"separate-halls", separate_halls},
      {"cave", cave},
      {.name = "most-choices", .draw = most_choices, .slow = true},
      {.name = "all-viruses-active", .draw = all_viruses_active, .slow = true},
  };
}

}  // namespace upsolve::lab
