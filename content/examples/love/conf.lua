function love.conf(t)
    t.window.width, t.window.height = 960, 540
    t.window.resizable = true
    t.modules.audio = false
end
