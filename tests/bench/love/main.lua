-- Times the standard tour of a job (see scenes.py): a view test, and a repeating quad a surface.
-- BENCH_JOB, BENCH_FRAMES and BENCH_ZOOM say what to run. Prints each frame's milliseconds.

local graphics = love.graphics
local frames, start_zoom = tonumber(os.getenv("BENCH_FRAMES")), tonumber(os.getenv("BENCH_ZOOM"))
local textures, surfaces, backdrops, start = {}, {}, {}, nil
local frame, last_time = 0, nil

local function load_texture(path, density)
    local file = assert(io.open(path, "rb"))
    local image = graphics.newImage(love.filesystem.newFileData(file:read("*a"), "texture.png"), {mipmaps = true})
    file:close()
    image:setWrap("repeat", "repeat")
    image:setMipmapFilter("linear")
    return {image = image, density = density}
end

function love.load()
    for line in io.lines(os.getenv("BENCH_JOB")) do
        local words = {}
        for word in line:gmatch("%S+") do words[#words + 1] = tonumber(word) or word end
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
    if frame > frames then print("frame", 1000 * (now - last_time)) end
    if frame == 2 * frames then love.event.quit() end
    last_time = now
end

function love.draw()
    local angle = 2 * math.pi * frame / frames
    local zoom = start_zoom * 2 ^ (1.3 * math.sin(2 * angle))
    local x, y = start.x + 600 * math.sin(angle) / start_zoom, start.y + 300 * math.sin(3 * angle) / start_zoom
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
