-- Times the standard tour of a job (see scenes.py): a view test, and a repeating quad a surface.
-- BENCH_JOB, BENCH_FRAMES and BENCH_ZOOM say what to run. Prints each frame's milliseconds.

local graphics = love.graphics
local tour = dofile(love.filesystem.getSource() .. "/../love_tour.lua")
local textures, surfaces, backdrops, start = {}, {}, {}, nil
local frame, last_time = 0, nil

local function load_texture(path, density)
    local image = tour.load_image(path, "linear")
    image:setWrap("repeat", "repeat")
    return {image = image, density = density}
end

function love.load()
    for words in tour.job_lines() do
        local kind, a, b, c, d, e = unpack(words)
        if kind == "camera" then
            start = {x = a, y = b}
        elseif kind == "texture" then
            textures[#textures + 1] = load_texture(a, b)
        elseif kind == "surface" then
            local image, density = textures[a + 1].image, textures[a + 1].density
            local quad = graphics.newQuad(b * density, c * density, d * density, e * density, image:getDimensions())
            surfaces[#surfaces + 1] = {image = image, quad = quad, scale = 1 / density, x = b, y = c, right = b + d, bottom = c + e}
        elseif kind == "backdrop" then
            local image = textures[a + 1].image
            backdrops[#backdrops + 1] = {image = image, parallax = b, quad = graphics.newQuad(0, 0, 1, 1, image:getDimensions())}
        end
    end
end

function love.update()
    local now = love.timer.getTime()
    if frame > tour.frames then print("frame", 1000 * (now - last_time)) end
    if frame == 2 * tour.frames then love.event.quit() end
    last_time = now
end

function love.draw()
    local x, y, zoom = tour.camera(start, frame)
    local width, height = graphics.getWidth() / zoom, graphics.getHeight() / zoom
    local left, top = x - width / 2, y - height / 2
    graphics.scale(zoom)
    for _, backdrop in ipairs(backdrops) do
        backdrop.quad:setViewport(x * backdrop.parallax - width / 2, y * backdrop.parallax - height / 2, width, height)
        graphics.draw(backdrop.image, backdrop.quad)
    end
    graphics.translate(-left, -top)
    for i = 1, #surfaces do
        local s = surfaces[i]
        if s.right > left and s.x < left + width and s.bottom > top and s.y < top + height then
            graphics.draw(s.image, s.quad, s.x, s.y, 0, s.scale)
        end
    end
    frame = frame + 1
end
