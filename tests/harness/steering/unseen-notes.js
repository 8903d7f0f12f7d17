// Model-written and model-labelled notes, written after the rules were settled. Do not tune on them.
const lines = (text) => text.trim().split(/\s*\n\s*/);

export const UNSEEN = {
  question: lines(`
    what have i spent
    how far along is the draft?
    is anything blocked
    hello? still there?
    how many words is chapter 2
    are the reviews back
    which sources got used in the end?
    why's it paused again
    roughly how much will the rest cost?
    what happens after this gate
    have you started writing
    any errors?
    am i the one holding this up
    where did you save the finished article
    time left?
    这篇到现在烧了多少钱
    写到哪儿了
    第二章有多少字
    是不是死机了
    事实核查过了吗
    我现在要做什么
    那几个PDF读了没
    还得多久才能看到稿子
    为什么又停了啊
    成稿存在哪里
    现在谁在干活
    超预算了么
    总字数
    开始写了吗
    今天能写完不`),
  instruction: lines(`
    drop the bit about the mayor
    it reads like a press release
    put the human story before the policy
    can we have one more counter-example?
    don't name the school
    the numbers in ch 2 need context
    shorter sentences please
    assume they've never heard of the scheme
    isn't this a bit one-sided?
    finish where it began, at the bus stop
    redo the last paragraph
    give the union's side a fair hearing
    call it "the scheme" throughout
    how about a darker ending
    less history, more now
    say what it would cost a family
    ok publish
    stick to the 2022 figures
    市长那段不要了
    读起来像通稿
    先讲人，再讲政策
    能再加一个反例吗
    学校名字隐去
    第二章的数字太密了
    句子短一些
    假设读者完全没听说过这件事
    是不是有点一边倒？
    最后一段重写
    给工会一方多留点篇幅
    全文统一叫“试点”
    换个沉一点的结尾怎么样
    算一算一个家庭要花多少钱
    就这样，发吧
    数据只用2022年的`),
  preference: lines(`
    I never write "utilise"
    always give prices in pounds
    from now on skip the deck
    I really dislike one-line paragraphs
    in general I want the conclusion up front
    house style is no full stops in initials
    for future reference I write for policy people
    no exclamation marks, ever
    I tend to avoid adverbs
    make that a permanent rule: no puns in titles
    以后别再用“值得注意的是”
    我一直不喜欢四字成语堆在一起
    记住：金额都写人民币
    往后导语都控制在两句话
    我的风格是冷一点，不煽情
    任何时候都不要用网络流行语
    我通常不在文中出现“我”
    这条对所有文章都适用：不写“综上所述”
    我受不了反问句
    凡是我的稿子都不要加粗`),
  back: lines(`
    go back to the go/no-go
    let's redo the blueprint
    oops, undo
    start again from the research
    return to the previous stage
    can i go back and change my review choices
    roll it back to before the style pass
    rerun the red team
    the outline was wrong, we need to go back
    I'd rather have the first draft back
    退回到大纲那里
    蓝图重新做一版
    手滑了，撤销
    从调研开始重来
    回到上一个关口
    红队再跑一次
    我要回去改审稿决定
    大纲就错了，得退回去
    能不能回到初稿
    这一版不要了，用上一版`),
  source: lines(`
    see https://example.org/stats/2023
    add minutes-march.docx as a source
    /home/me/papers/smith 2020.pdf
    there's a better table in ~/data/fares.csv
    I spoke to the driver, he says the 4am bus is always full
    fyi: the depot closed in 2016, I covered it
    can you read https://example.org/post as well?
    my sister, who teaches there, says half the class left
    参考 https://example.org/gb/2023.html
    把三月会议纪要.docx也算上
    ~/下载/票价.csv 里有更全的数据
    我采访过司机，他说四点那班总是满的
    背景：车场是2016年关的，我当时报道过
    这个链接也读一下吧 https://example.org/p/9
    我姐在那儿教书，她说班里走了一半人
    再补充一份材料`),
};
