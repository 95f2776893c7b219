// Experiments that tell whose fault a broken dialogue is. Each holds the dialogue again with one
// thing changed.
#pragma once

#include <optional>

#include "model/message.hpp"
#include "run/dialogue.hpp"

namespace upsolve::judging {

/// All that it takes to hold a dialogue on one input.
struct Pairing {
  struct Side {
    run::Party party;
    run::Program program;
    model::Limits limits;
  };

  Side solution;
  Side interactor;
};

/// Whether the interactor went on to wait for words that the solution never said. An input that
/// was closed does not show that, since the interactor may have failed without reading from it.
bool waited_for_more(const Pairing& pairing, const run::Dialogue& dialogue,
                     const Deadline& deadline);

/// For a dialogue that stood still: what the interactor failed to send, if the fault is its own.
std::optional<model::Message> unsent_words(const Pairing& pairing, const run::Dialogue& dialogue,
                                           const Deadline& deadline);

}  // namespace upsolve::judging
