#pragma once

#include "materials/bitmap.h"

namespace scenery {

/// Takes a picture from the top down. The file appears only on `finish`. Every failure throws `Error`.
class PictureWriter {
public:
    PictureWriter() = default;
    virtual ~PictureWriter() = default;
    PictureWriter(const PictureWriter&) = delete;
    PictureWriter& operator=(const PictureWriter&) = delete;

    /// `rows` is as wide as the picture, with straight alpha.
    virtual void append(const Bitmap& rows) = 0;
    virtual void finish() = 0;
};

}  // namespace scenery
