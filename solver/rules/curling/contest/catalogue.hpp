#pragma once

#include "judge/imitation.hpp"

namespace cornice::curling {

judge::Catalogue catalogue();

}  // namespace cornice::curling
