#pragma once

#include "lab/lab.hpp"

/// The lab's figures, one a file.
namespace lateral::masks::figures {

lab::FigureKind masks();
lab::FigureKind sample();
lab::FigureKind lateral();
lab::FigureKind error();

inline std::vector<lab::FigureKind> all() {
  return {masks(), sample(), lateral(), error()};
}

}  // namespace lateral::masks::figures
