-- Times the standard tour of a job of surfaces and shapes (see scenes.py), as static meshes with 4x MSAA.
-- BENCH_JOB, BENCH_FRAMES and BENCH_ZOOM say what to run. Prints each frame's milliseconds.
-- BENCH_PICTURE names a PNG of the first frame. Mesa reads one sample for it, though the window shows all four.
--
-- Meshes go back to front, one a part. Batching them by cell and style needs a depth test, and testing
-- four samples a pixel costs more than the hidden pixels do.

local geometry = require("geometry")
local graphics = love.graphics
local tour = dofile(love.filesystem.getSource() .. "/../love_tour.lua")

local FORMAT = {{"VertexPosition", "float", 2}, {"VertexTexCoord", "float", 2}}

local function load_texture(path, density)
    local image = tour.load_image(path, "nearest")
    image:setWrap("repeat", "repeat")
    return {image = image, width = image:getWidth() / density, height = image:getHeight() / density}
end

-- An indexed mesh of triangles, with its bounds.
local function make_part(texture, corners)
    local part = {left = math.huge, top = math.huge, right = -math.huge, bottom = -math.huge}
    local vertices, indices, index_of = {}, {}, {}
    for i, corner in ipairs(corners) do
        if not index_of[corner] then
            local x, y, along, across = unpack(corner)
            vertices[#vertices + 1] = {x, y, (along or x) / texture.width, (across or y) / texture.height}
            index_of[corner] = #vertices
            part.left, part.top = math.min(part.left, x), math.min(part.top, y)
            part.right, part.bottom = math.max(part.right, x), math.max(part.bottom, y)
        end
        indices[i] = index_of[corner]
    end
    part.mesh = graphics.newMesh(FORMAT, vertices, "triangles", "static")
    part.mesh:setVertexMap(indices)
    part.mesh:setTexture(texture.image)
    return part
end

local function read_job()
    local textures, parts, start, outline = {}, {}, nil, nil
    for words in tour.job_lines() do
        local kind, a, b, c, d, e = unpack(words)
        if kind == "camera" then
            start = {x = a, y = b}
        elseif kind == "texture" then
            textures[#textures + 1] = load_texture(a, b)
        elseif kind == "surface" then
            parts[#parts + 1] = make_part(textures[a + 1], geometry.fill({{b, c}, {b + d, c}, {b + d, c + e}, {b, c + e}}))
        elseif kind == "shape" then
            outline = geometry.flatten({unpack(words, 3)})
            parts[#parts + 1] = make_part(textures[a + 1], geometry.fill(outline))
        elseif kind == "trim" then
            parts[#parts + 1] = make_part(textures[a + 1], geometry.trim(outline, b))
        end
    end
    return parts, start
end

-- The ground covers the picture, so nothing is cleared.
local function draw(parts, start, frame)
    local x, y, zoom = tour.camera(start, frame)
    local width, height = graphics.getWidth() / zoom, graphics.getHeight() / zoom
    local left, top = x - width / 2, y - height / 2
    graphics.origin()
    graphics.scale(zoom)
    graphics.translate(-left, -top)
    for i = 1, #parts do
        local part = parts[i]
        if part.right > left and part.left < left + width and part.bottom > top and part.top < top + height then
            graphics.draw(part.mesh)
        end
    end
    graphics.present()
end

function love.run()
    assert(select(3, love.window.getMode()).msaa == 4, "the window did not get 4x MSAA")
    local parts, start = read_job()
    graphics.setBlendMode("none")
    return tour.run(function(frame) draw(parts, start, frame) end)
end
