// Model-written and model-labelled notes, on which the rules were tuned.
const lines = (text) => text.trim().split(/\s*\n\s*/);

export const TUNED = {
  question: lines(`
    how much has this cost so far?
    cost?
    where are we
    whats the word count
    How long is it now?
    what sources do we have
    why did it stop
    is it stuck?
    what are you waiting for
    do you need anything from me?
    how much longer
    status
    approve
    批准
    are we done yet
    can you tell me how many words we have?
    what's next?
    how many tokens have I used
    which sentences did i lock
    did it read the pdf?
    what is the red team doing
    show me the sources
    花了多少钱了
    现在到哪一步了？
    进度
    写了多少字
    怎么停了
    还要多久啊
    有哪些资料
    在等我吗
    好了没
    卡住了吗？？
    请问现在是什么状态
    能告诉我花了多少吗
    字数超了没有
    下一步是什么
    为啥暂停了
    how much money have we burned
    what's the damage so far?
    hows it going
    which chapter are you on
    is the fact check finished?
    are we over the limit on words
    why is nothing happening
    how many sources did you find?
    anything I need to do?
    when will the draft be ready
    did the reviewers find anything?
    still running?
    what step is this
    total spend pls
    is it waiting on me
    which files couldn't be read
    how close are we to the cap?
    what went wrong
    who's working right now
    how many chapters are there?
    一共花了几块钱
    现在写到第几章了
    还没好吗
    怎么半天没动静
    目前多少字了呀
    我的资料都读进去了吗
    现在轮到我了吗
    大概还得等多长时间
    审稿结束了没
    刚才报的什么错
    用了多少token了
    你在干嘛
    预算还剩多少
    看下进度
    后面还有几步
    离目标字数还差多少
    是不是断网了
    查到了几篇文献
    现在啥情况
    费用多少`),
  instruction: lines(`
    make the opening shorter
    Can you make it less formal?
    don't mention the Dvorak patent
    cut chapter 3 to 500 words
    rewrite the opening
    rewrite chapter 2 with more examples
    go back to the plainer tone
    the ending should return to the typist
    isn't the intro too long?
    more about the cost of retraining
    Explain why the navy study was flawed
    add a source for the 40% figure
    never mind the history, focus on today
    I don't like the title
    in this piece always say "layout", not "keyboard"
    don't use navy-study.pdf, it's unreliable
    yes go ahead and publish it
    what about the people who never learned to type?
    remember to mention Colemak
    keep it under 3000 words
    why is there nothing on cost in the argument?
    开头短一点
    能不能写得口语一些？
    不要提新疆
    第三章重写，多举例子
    结尾回到开头那个故事
    把节能的成本讲清楚
    标题是不是太长了
    这篇不要用第一人称
    多写写普通人的感受
    控制在三千字以内
    我不喜欢这个标题
    写一下1986年以后发生了什么
    给第二章的数字加上来源
    语气别那么冲
    回到正题，少讲历史
    lose the anecdote about my uncle
    too academic. loosen up
    could the second chapter come first?
    the reader is a nurse, not a doctor
    pls don't call them "users"
    I'd like more on the Swedish case
    end on the quote from the inspector
    be tougher on the ministry
    no subheadings this time
    why don't we open with the fire?
    check the 2019 figure again, it looks off
    go easy on the statistics
    chapter 4 repeats chapter 2
    would a table help here?
    use the census figures rather than the survey
    rewrite the conclusion so it takes a side
    the title should be a question
    spell out how much a licence costs
    bring back the joke in the intro
    keep my interviewee anonymous
    looks good, carry on
    what matters is who pays, so lead with that
    别写得像政府报告
    把我叔叔那段删了
    第二章和第三章换个顺序吧
    读者是中学老师，不是专家
    多用点具体数字
    结尾可以再狠一点吗
    受访者请用化名
    这次不要小标题
    重点放在县城，大城市一笔带过
    导语重写一下
    2019年那个数再核对一下
    少用成语
    为什么不从那场火灾写起？
    要讲清楚钱是谁出的
    感觉中间有点拖
    改革以后的部分展开写
    可以，继续
    不要引用百度百科`),
  preference: lines(`
    never use em dashes
    I always use British spelling
    from now on no rhetorical questions
    I hate the word "delve"
    I prefer short paragraphs
    remember: no bullet points in my pieces
    in future, start with a scene
    my style is dry, no exclamation marks
    don't ever open with a quote
    for all my articles use the Oxford comma
    以后都不要用“赋能”这个词
    我不喜欢排比句
    记住，我的文章不用感叹号
    永远别用“在这个时代”开头
    我习惯用短句
    今后每篇都先讲故事
    我一向不写小标题
    下次别写这么长的导语
    我最讨厌结尾升华
    I never start a sentence with "however"
    always put the number before the claim
    going forward, keep paragraphs under five lines
    I can't stand the passive voice
    as a rule I don't use first person
    note for future pieces: my readers are in Canada
    I like endings that don't summarise
    stop using semicolons, in anything I write
    remember that I write for teenagers
    my editor always wants metric units
    I don't do listicles
    every article of mine needs a counter-argument
    以后标题都别用问句
    我从来不用“笔者”
    记住我的读者大多是医生
    我写东西不爱用成语
    数字一律用阿拉伯数字，以后都这样
    我很反感“众所周知”这种话
    每篇结尾都不要喊口号
    我偏好先给结论再论证
    我的公众号不用英文缩写
    今后引用都要写年份
    我平时都是用“你”称呼读者的
    长期要求：段落别超过五行`),
  back: lines(`
    go back to the outline
    roll back to the blueprint
    redo the research
    let's start over
    undo that
    can we go back to the first draft?
    I want to go back to the previous step
    redo the outline with fewer chapters
    run the fact check again
    undo the rollback
    this isn't working, take me back to the framing
    回到大纲
    退回上一步
    重新做调研
    从头再来
    我想回到初稿
    大纲重做，少一章
    撤销刚才的决定
    算了，还是回退到叙事蓝图吧
    再跑一遍事实核查
    take us back to the outline please
    scrap this and start from scratch
    I approved that by mistake, undo
    revert to the first draft
    can we redo the review?
    go back one step
    the research needs redoing
    I want to change the framing, go back
    rollback to blueprint
    back to the reader profile
    do the outline again but shorter
    回退到写不写那一步
    刚才点错了，撤回
    调研不行，重来
    咱们回到提纲再看看
    重新审一遍稿
    全部推倒重来吧
    恢复到润色之前
    返回上一步
    框架不对，退回去重新定
    我想重新选一下审稿意见
    还是初稿好，换回去
    重新写大纲`),
  source: lines(`
    add https://example.org/report
    https://example.org/a?b=1
    use ~/Downloads/report.pdf too
    here's another source: interview.docx
    I interviewed a typist last week and she said nobody retrains
    source: our office has 40 staff and none use Dvorak
    I have another pdf to add
    把访谈记录.docx加进去
    看看这个 https://example.org/报告
    补充资料：我们县1988年有三所学校改了作息
    我上周采访了一位老电工，他说当年没省多少电
    再加一份资料
    also read https://example.org/2024/audit.html
    new data in ./data/ridership.csv
    "~/Documents/Board minutes.pdf"
    found this, might help: https://example.org/paper
    my landlord told me the lift cost him 40,000
    please include transcript.txt
    for the record: I worked there from 2011 to 2015
    I was at the meeting and only nine people came
    attach the spreadsheet I just saved
    这篇也参考一下：https://example.org/文章/12
    ~/桌面/年报2023.pdf
    新找到一份统计公报.pdf，加上
    我去年实地走访过三个小区，只有一个装成了
    素材：我妈那栋楼每户摊了四万
    导入 ./访谈/老王.docx
    物业经理跟我说，维保费一年六千
    我手头还有个文件要给你
    https://example.org/s/abc123 这个链接里有数据`),
};
