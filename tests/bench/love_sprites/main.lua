-- Times the standard tour of a job of sprites (see scenes.py), as one static sprite batch on one atlas.
-- BENCH_JOB and BENCH_FRAMES say what to run. Prints each
-- frame's milliseconds. BENCH_PICTURE names a PNG of the first frame.

local graphics = love.graphics
local tour = dofile(love.filesystem.getSource() .. "/../love_tour.lua")

local function read_job()
    local regions, batch, start = {}, nil, nil
    for words in tour.job_lines() do
        local kind, a, b, c, d, e = unpack(words)
        if kind == "camera" then
            start = {x = a, y = b}
        elseif kind == "texture" then
            batch = graphics.newSpriteBatch(tour.load_image(a, "nearest"), 1000, "static")
        elseif kind == "region" then
            regions[#regions + 1] = graphics.newQuad(a, b, c, d, batch:getTexture():getDimensions())
        elseif kind == "sprite" then
            batch:add(regions[a + 1], b, c, math.rad(d), e)
        end
    end
    return batch, start
end

local function draw(batch, start, frame)
    local x, y, zoom = tour.camera(start, frame)
    graphics.clear(0, 0, 0)
    graphics.origin()
    graphics.translate(graphics.getWidth() / 2, graphics.getHeight() / 2)
    graphics.scale(zoom)
    graphics.translate(-x, -y)
    graphics.draw(batch)
    graphics.present()
end

function love.run()
    local batch, start = read_job()
    graphics.setBlendMode("alpha", "premultiplied")
    return tour.run(function(frame) draw(batch, start, frame) end)
end
